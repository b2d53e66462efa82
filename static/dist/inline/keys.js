self.earlyKeys=[];addEventListener("keydown",e=>self.earlyKeys?.push(e));
