# The lines to write in place of what a newcomer tries. docs/guide/data.md has the syntax.
hint.nogum.item.spell-category:
  es: |-
    Un hechizo no tiene categoría propia: se marca aparte y paga un permiso. Si hace daño, pon `arma` en vez de `artefacto`. Cambia esta línea por:
    categoría: artefacto
    hechizo: sí
    efectos: [{tipo: permiso}]
  en: |-
    A spell has no category of its own: it is marked apart, and pays for a permit. If it deals damage, put `weapon` for `artefact`. Replace this line with:
    category: artefact
    spell: true
    effects: [{kind: permit}]
spelling.hint.nogum.item.spell-category:
  es: >-
    category: hechizo, category: hechizos, category: conjuro, category: conjuros, category: magia,
    category: sortilegio, category: encantamiento, category: ritual, tipo: hechizo, tipo: conjuro,
    tipo: magia, clase: hechizo, clase: conjuro
  en: >-
    category: spell, category: spells, category: magic, category: sorcery, category: enchantment,
    type: spell, type: magic, kind: spell, kind: magic

hint.nogum.item.spell:
  es: |-
    Un hechizo se marca con `hechizo` y paga un permiso. Cambia esta línea por:
    hechizo: sí
    efectos: [{tipo: permiso}]
  en: |-
    A spell is marked with `spell`, and pays for a permit. Replace this line with:
    spell: true
    effects: [{kind: permit}]
spelling.hint.nogum.item.spell:
  es: spell, Conjuro, Conjuros, Magia, Mágico, Mágica, Sortilegio, Encantamiento, Arcano, Es hechizo
  en: Magic, Magical, Sorcery, Enchantment, Arcane, Is spell

hint.nogum.item.armour:
  es: |-
    Una armadura dice cuánto daño absorbe, y lo paga con un bono igual. Cambia esta línea por:
    protección: {absorción_fija: {number}}
    efectos: [{tipo: bono, cantidad: {number}}]
  en: |-
    Armour says how much damage it soaks, and pays for that with an equal bonus. Replace this line with:
    protection: {fixed_soak: {number}}
    effects: [{kind: bonus, amount: {number}}]
spelling.hint.nogum.item.armour:
  es: "protection, Armadura, Defensa, Blindaje, Escudo, Protege, Absorbe, Absorción fija, Absorción:, Abs:"
  en: "Armour, Armor, Defence, Defense, Shield, Protects, Fixed soak, Soak:"

hint.nogum.item.dodge-bonus:
  es: |-
    Lo que ayuda a esquivar es una protección, y se paga con un bono igual. Cambia esta línea por:
    protección: {bono_de_esquiva: {number}}
    efectos: [{tipo: bono, cantidad: {number}}]
  en: |-
    What helps to dodge is protection, paid for with an equal bonus. Replace this line with:
    protection: {dodge_bonus: {number}}
    effects: [{kind: bonus, amount: {number}}]
spelling.hint.nogum.item.dodge-bonus:
  es: "Esquiva:, Esquivar:, Evasión"
  en: "Dodge:, Evasion"

hint.nogum.item.attack:
  es: |-
    El daño va dentro del ataque. Cambia esta línea por:
    ataque: {daño: {number}}
  en: |-
    The damage goes inside the attack. Replace this line with:
    attack: {damage: {number}}
spelling.hint.nogum.item.attack: {es: "attack:, Arma:", en: "Weapon:"}

hint.nogum.item.bonus:
  es: |-
    Un bono es un efecto. Cambia esta línea por:
    efectos: [{tipo: bono, cantidad: {number}}]
  en: |-
    A bonus is an effect. Replace this line with:
    effects: [{kind: bonus, amount: {number}}]
spelling.hint.nogum.item.bonus:
  es: "Bono, Bonificador, Modificador, effects:, effects: bono"
  en: "Bonus, Modifier, effects: bonus"

hint.nogum.item.permit:
  es: |-
    Lo que el objeto te deja hacer es un efecto de tipo permiso. Cambia esta línea por:
    efectos: [{tipo: permiso, para: {{language}: {text}}}]
  en: |-
    What the item lets you do is an effect of the permit kind. Replace this line with:
    effects: [{kind: permit, for: {{language}: {text}}}]
spelling.hint.nogum.item.permit: {es: "effects, Efecto, Permiso, Permite", en: "Effect, Permit, Allows"}

hint.nogum.item.price:
  es: |-
    El precio va en puntos y Llaves. Cambia esta línea por:
    precio: {puntos: {number}, llaves: 0}
  en: |-
    A price is in points and Keys. Replace this line with:
    price: {points: {number}, keys: 0}
spelling.hint.nogum.item.price: {es: "price, Coste, Costo, Valor", en: "Cost, Value"}

hint.nogum.item.price-in-keys:
  es: |-
    El precio va en puntos y Llaves. Cambia esta línea por:
    precio: {puntos: 0, llaves: {number}}
  en: |-
    A price is in points and Keys. Replace this line with:
    price: {points: 0, keys: {number}}
spelling.hint.nogum.item.price-in-keys:
  es: "price: llave, price: llaves, coste: llave, coste: llaves"
  en: "price: key, price: keys, cost: key, cost: keys"

hint.nogum.item.no-price:
  es: |-
    Lo que no cuesta nada también lleva precio. Cambia esta línea por:
    precio: {puntos: 0, llaves: 0}
  en: |-
    What costs nothing has a price too. Replace this line with:
    price: {points: 0, keys: 0}
spelling.hint.nogum.item.no-price:
  es: "price: gratis, price: nada, coste: gratis"
  en: "price: free, price: nothing, cost: free"

hint.nogum.item.category:
  es: |-
    La clase de objeto es su categoría. Cambia esta línea por:
    categoría: {text}
  en: |-
    The kind of item is its category. Replace this line with:
    category: {text}
spelling.hint.nogum.item.category: {es: "Tipo, Clase", en: "Type, Kind, Class"}

hint.nogum.item.notes:
  es: |-
    La descripción va en las notas. Cambia esta línea por:
    notas: {{language}: {text}}
  en: |-
    The description goes in the notes. Replace this line with:
    notes: {{language}: {text}}
spelling.hint.nogum.item.notes: {es: "Descripción, Texto, Detalles", en: "Description, Text, Details"}

hint.nogum.effect.bonus:
  es: "Escribe el efecto así: `{tipo: bono, cantidad: {number}}`."
  en: "Write the effect like this: `{kind: bonus, amount: {number}}`."
spelling.hint.nogum.effect.bonus: {es: "Bono, Bonificador", en: Bonus}

hint.nogum.effect.permit:
  es: "Escribe el efecto así: `{tipo: permiso, para: {{language}: {text}}}`."
  en: "Write the effect like this: `{kind: permit, for: {{language}: {text}}}`."
spelling.hint.nogum.effect.permit: {es: "Permiso, Permite", en: "Permit, Allows"}

hint.nogum.protection.armour:
  es: "El daño que frena una armadura se escribe `absorción_fija: {number}`."
  en: "The damage that armour stops is written `fixed_soak: {number}`."
spelling.hint.nogum.protection.armour: {es: "Armadura, Defensa, Blindaje, Absorción:, Absorbe", en: "Armour, Armor, Defence, Defense, Soak:"}

hint.nogum.protection.dodge-bonus:
  es: "Lo que suma a la esquiva se escribe `bono_de_esquiva: {number}`."
  en: "What it adds to a dodge is written `dodge_bonus: {number}`."
spelling.hint.nogum.protection.dodge-bonus: {es: "Esquiva, Esquivar, Evasión", en: "Dodge, Evasion"}

hint.nogum.attack.armour:
  es: "Un ataque permite una absorción total, máx 1, máx 2, nula, mente, voluntad o reputación. Lo que frena una armadura va en su protección, como absorción fija."
  en: "An attack allows a soak of full, max-1, max-2, none, mind, will or reputation. What armour stops goes in its protection, as fixed soak."
spelling.hint.nogum.attack.armour: {es: "soak:", en: "soak:"}

hint.nogum.attack.dodge-bonus:
  es: "Un ataque permite una esquiva total, fácil, parcial, difícil o nula. Lo que ayuda a esquivar va en la protección, como bono de esquiva."
  en: "An attack allows a dodge of full, easy, partial, hard or none. What helps to dodge goes in the protection, as a dodge bonus."
spelling.hint.nogum.attack.dodge-bonus: {es: "dodge:", en: "dodge:"}
