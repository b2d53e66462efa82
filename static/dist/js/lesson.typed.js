import{i as a,j as b}from"./lesson.js";export{a as asciiDigit,b as parseTyped};
