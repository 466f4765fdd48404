name: {es: Sincronización, en: Synchronisation}
order: 13
items: [exoskeleton, military-exoskeleton, powered-combat-armour, ancient-power-armour, fusion-earrings]
summary:
  es: Mientras pilotas, tu ficha es la de la máquina.
  en: While you pilot, the machine’s sheet is yours.
rules:
  - es: >-
      Un mecha, un exoesqueleto o una fusión te prestan su ficha entera, nivel incluido, hasta que
      te separas de ellos. No es opcional: forma parte de las reglas básicas, y la tienes completa
      en §3.8.
    en: >-
      A mecha, an exoskeleton or a fusion lends you its whole sheet, level included, until you part
      from it. This one is not optional: it belongs to the basic rules, and §3.8 gives it in full.
example:
  es: >-
    A pie, Aiko es de Físico 1 y no puede hacerle nada al coloso del puerto. En la cabina usa el 4 y
    la vida de su robot, y pelea con él de igual a igual.
  en: >-
    On foot, Aiko is Physical 1 and can do nothing to the colossus in the harbour. In the cockpit
    she uses her robot’s 4 and its health, and fights it as an equal.
attention: some
upkeep: {es: Tienes dos fichas que llevar., en: You have two sheets to keep.}
avoid:
  es: >-
    La máquina solo va a aparecer una vez: no compensa hacerle ficha.
  en: >-
    The machine will appear only once: it does not repay a sheet.
