# The named difficulties (3.1), from the lowest up.
levels:
  - {height: 1, name: {es: Desafiante, en: Challenging}}
  - {height: 3, name: {es: Difícil, en: Difficult}}
  - {height: 5, name: {es: Duro, en: Hard}}
  - {height: 7, name: {es: Extremadamente duro, en: Extremely hard}}
  - {height: 9, name: {es: Casi imposible, en: Nearly impossible}}
