name: {es: Jetpack de vapor, en: Steam Jetpack}
group: inventions
category: vehicle
access: 0
effects:
  - kind: permit
    for: {es: Saltos descomunales, en: Enormous jumps}
price: {points: 0, keys: 1}
notes:
  es: >-
    Te impulsa en un salto descomunal. Un aterrizaje fallido te causa Daño 1 por quemaduras en las
    piernas.
  en: >-
    It launches you in an enormous jump. A failed landing deals you Damage 1 in burns to the legs.
