name: {es: Sincronización, en: Synchronisation}
order: 13
items: [exoskeleton, military-exoskeleton, powered-combat-armour, ancient-power-armour, fusion-earrings]
summary:
  es: >-
    Usas la ficha de la máquina o del ser al que te unes.
  en: >-
    You use the sheet of the machine or being that you join.
rules:
  - es: >-
      Mientras dure la conexión con un exoesqueleto, un mecha o un ser con el que te hayas
      fusionado, juegas con su ficha y con su nivel. Es una regla básica, que no hace falta activar;
      la tienes completa en §3.8.
    en: >-
      For as long as you are linked to an exoskeleton, a mecha or a being that you have merged with,
      you play its sheet, at its level. This is a core rule and needs no switching on; §3.8 gives it
      in full.
example:
  es: >-
    Nuria, de Físico 1, no tiene tirada contra la anguila abisal, de Físico 2. Se mete en la
    escafandra motorizada, también de Físico 2, y vuelve a bajar. Ahora están igualadas, y tiran las
    dos.
  en: >-
    Nuria, at Physical 1, gets no roll against the abyssal eel, at Physical 2. She climbs into the
    powered diving suit, also Physical 2, and goes back down. Now they are equals, and both roll.
attention: some
upkeep:
  es: >-
    Manejas una segunda ficha.
  en: >-
    You have a second sheet to look after.
avoid:
  es: >-
    La máquina solo va a salir una vez.
  en: >-
    The machine will appear only once.
