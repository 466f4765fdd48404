name: {es: La orden de mando (voz de alfa), en: The Command (Alpha Voice)}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: hard
  soak: will
price: {points: 2, keys: 0}
notes:
  es: >-
    Va contra la capacidad de la víctima de decidir por sí misma. Para absorberla con Voluntad se
    usa la habilidad mental.
  en: >-
    It strikes at the victim's power to decide for themselves. Soaking it with Will uses their
    mental skill.
