import{h as a,i as b}from"./lesson.js";export{a as asciiDigit,b as parseTyped};
