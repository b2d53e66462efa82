"use strict";(()=>{self.earlyKeys=[];addEventListener("keydown",e=>self.earlyKeys?.push(e));})();
