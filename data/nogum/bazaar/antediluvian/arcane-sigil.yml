name: {es: Símbolo arcano (tiza), en: Arcane Sigil (chalk)}
group: dirty-magic
category: defence
access: 0
effects:
  - kind: permit
    for: {es: Cerrar el paso a los monstruos, en: Warding off monsters}
price: {points: 0, keys: 1}
notes:
  es: Una vez trazado, corta el paso a cualquier monstruo de nivel 1.
  en: Once drawn, it bars the way to any level 1 monster.
