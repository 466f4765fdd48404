name: {es: Refugio seguro (escritura), en: Safe Haven (title deed)}
group: resources
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Impedir el paso a quien no esté invitado, en: Keeping out the uninvited}
price: {points: 0, keys: 0}
exception:
  kind: judgement
  derived: {points: 0, keys: 1}
  reason:
    es: >-
      Es cuestión de criterio. Si la casa impide de verdad entrar sin invitación, eso es un permiso
      y vale una Llave; si se entiende como una vivienda corriente, es gratis, como la deja el
      autor.
    en: >-
      This is a matter of judgement. If the house truly bars the uninvited, that is a permit and
      worth a Key; read as an ordinary home it is free, as the author has it.
notes:
  es: Un lugar de tu propiedad al que solo pueden pasar los invitados.
  en: A place of your own that only those invited can enter.
