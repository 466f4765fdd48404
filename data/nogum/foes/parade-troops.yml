name: {es: Tropa de desfile, en: Parade troops}
motive:
  es: Llegar al relevo sin un arañazo en la armadura.
  en: To reach the changing of the guard with their armour unscratched.
scenery: true
setting: star-opera
notes:
  es: >-
    Llevan fusiles de gala y solo saben moverse en formación. Si tropieza uno, lo sigue toda la
    fila. Tira [Estilo](term:style) para ver cómo acaba el desfile.
  en: >-
    Their rifles are ceremonial, and they can move only in formation. When one trips, the whole rank
    follows. Roll [Style](term:style) to see how the parade ends.
