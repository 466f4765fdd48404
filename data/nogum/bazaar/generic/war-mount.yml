name: {es: Montura de guerra, en: War mount}
group: vehicles
category: vehicle
access: 1
price: {points: 0, keys: 0}
notes:
  es: Hace 2 de daño al cargar. No es inmune al miedo.
  en: It deals 2 damage on a charge. It is not immune to fear.
