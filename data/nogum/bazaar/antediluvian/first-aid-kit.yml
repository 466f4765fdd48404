name: {es: Botiquín, en: First-Aid Kit}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Con él, un herido grave queda estable, sin curarse todavía.
  en: It leaves a serious casualty stable, though not yet healed.
