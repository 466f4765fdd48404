name: {es: Contador Geiger, en: Geiger Counter}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Te avisa con pitidos cuando te acercas a una radiación mortal que no se ve.
  en: It beeps a warning as you approach deadly radiation that you cannot see.
