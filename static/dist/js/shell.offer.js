import{u as a,v as b,w as c}from"./shell.js";export{b as canContinue,c as paintOffer,a as progressOf};
