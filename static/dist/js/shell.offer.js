import{j as a,k as b,l as c}from"./shell.js";export{b as canContinue,c as paintOffer,a as progressOf};
