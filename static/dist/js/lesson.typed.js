import{e as a,f as b}from"./lesson.js";export{a as asciiDigit,b as parseTyped};
