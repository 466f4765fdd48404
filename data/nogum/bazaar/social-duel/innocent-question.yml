name: {es: La pregunta inocente, en: The Innocent Question}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: full
  soak: reputation
price: {points: 0, keys: 0}
notes:
  es: >-
    Se absorbe con Jerarquía; para esquivarla hay que responder en el acto. «¿Y hoy no viene tu
    socio?»
  en: >-
    It is soaked with Hierarchy; dodging takes an instant reply. “Is your partner not joining us
    today?”
