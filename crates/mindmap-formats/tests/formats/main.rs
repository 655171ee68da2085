mod damage;
mod exports;
mod fuzz;
mod maps;
mod outlines;
mod support;
mod word;
