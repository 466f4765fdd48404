number: 15
name: {es: Ladrones en la niebla, en: Thieves in the Fog}
genre: {es: Planes y flashbacks, en: Plans and flashbacks}
world:
  es: Una banda se abre camino entre chimeneas, luz de gas y muertos que no se van.
  en: A gang makes its way among chimneys, gaslight and dead who will not leave.
card: black-comedy
modules: [clocks, flashbacks]
settings: [weird-west]
items: [analysis-monocle, mechanical-spy-spider, spring-boots]
ceiling: {physical: 2, mental: 1, social: 1, technical: 2, arcane: 2}
play:
  - es: >-
      No se planea por adelantado: el golpe empieza ya, y los preparativos se cuentan
      obligatoriamente con flashbacks. Los relojes miden lo que os falta y lo cerca que están de
      pillaros. Todo lo espectral pertenece al Arcano.
    en: >-
      Nothing is planned in advance: the job starts at once, and the preparations must be told in
      flashbacks. Clocks measure how far you have to go and how near you are to being caught.
      Everything spectral belongs to Arcane.
  - es: >-
      La tarjeta es solo una sugerencia: le sienta bien a un robo que se va complicando.
    en: >-
      The card is only a suggestion: it suits a robbery that keeps getting more complicated.
growth:
  - es: >-
      Aunque acabéis siendo los amos de la ciudad, vuestro Social es 1. La reputación de la banda
      son Llaves de Contactos, Intimidación o Engaño, que dejan a los demás su tirada (§4.8).
    en: >-
      Even if you end up owning the city, your Social is 1. The gang’s reputation is Keys in
      Contacts, Intimidation or Deception, which leave other people their roll (§4.8).
example:
  es: >-
    La sesión abre en el tejado de la aduana, con dos relojes: «La caja» y «La ronda». Aparece un
    perro con el que nadie contaba, y un flashback revela que llevas un mes dándole salchichas.
  en: >-
    The session opens on the roof of the customs house, with two clocks: “The safe” and “The
    patrol”. A dog turns up that nobody expected, and a flashback reveals that you have been feeding
    it sausages for a month.
