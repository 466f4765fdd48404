title:
  es: Llaves de Mental
  en: Mental Keys
columns:
  - {es: Nivel, en: Level}
  - {es: La Llave, en: The Key}
  - {es: Su límite, en: Its limit}
rows:
  - cells:
      - "2"
      - es: Una academia con cien traductores a tu servicio.
        en: An academy with a hundred translators at your call.
      - es: Te dicen qué pone, pero no si es verdad.
        en: They tell you what it says, but not whether it is true.
  - cells:
      - "3"
      - es: Un ojo clínico que diagnostica a todo un hospital en una mañana.
        en: A doctor’s eye that diagnoses a whole hospital in a morning.
      - es: Fuera de la medicina, sabes lo que cualquiera.
        en: Outside medicine, you know no more than anyone.
  - cells:
      - "4"
      - es: Un sentido de la orientación que abarca cada calle, túnel y azotea de la ciudad.
        en: A sense of direction that takes in every street, tunnel and roof in the city.
      - es: Sabes llegar, pero no quién te espera.
        en: You know the way, but not who is waiting.
  - cells:
      - "5"
      - es: Un almanaque que acierta el tiempo en todo el país.
        en: An almanac that gets the whole country’s weather right.
      - es: No predice nada más.
        en: It foretells nothing else.
