const 하나 = 1;
console.log(하나);
