title: {es: El precio de cada pliegue, en: The price of each fold}
columns:
  - {es: Maestría en, en: Mastery of}
  - {es: Puntos, en: Points}
  - {es: Plazas, en: Slots}
  - {es: Por plaza, en: Per slot}
rows:
  - cells: [{es: Una Firma, en: A Signature}, "{=branch signature}", "1", "{=branch signature}"]
  - cells: [{es: Una Disciplina, en: A Discipline}, "{=fold discipline}", {es: "1, entera", en: "1, in full"}, "—"]
  - cells: [{es: Un Dominio, en: A Domain}, "{=fold domain}", "5", "{=economy domain-per-slot}"]
  - cells: [{es: Un Ámbito, en: A Sphere}, "{=fold sphere}", "10", "{=economy sphere-per-slot}"]
