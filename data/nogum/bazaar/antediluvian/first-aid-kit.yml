name: {es: Botiquín, en: First-Aid Kit}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Sirve para estabilizar a alguien con heridas graves, pero no da curación inmediata.
  en: It makes a seriously injured person stable, but gives no immediate healing.
