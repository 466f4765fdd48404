title:
  es: Llaves del Mental
  en: Mental Keys
columns:
  - {es: Nivel, en: Level}
  - {es: La Llave, en: The Key}
  - {es: Dónde se acaba, en: Where it stops}
rows:
  - cells:
      - "2"
      - es: Un laboratorio forense analiza lo que le mandes.
        en: A forensic lab analyses whatever you send.
      - {es: Solo sirve para Investigación., en: It serves Investigation alone.}
  - cells:
      - "3"
      - {es: Un algoritmo adivina la bolsa., en: An algorithm foresees the stock market.}
      - {es: De crímenes no sabe nada., en: It knows nothing about murders.}
  - cells:
      - "4"
      - {es: Una red de cámaras cubre la ciudad., en: A network of cameras covers the city.}
      - {es: "Mira, pero no deduce.", en: It watches but draws no conclusions.}
  - cells:
      - "5"
      - es: Un servicio secreto conoce lo que oculta un país.
        en: A secret service knows what a country hides.
      - {es: No te hace mejor en ciencias., en: It makes you no better at science.}
