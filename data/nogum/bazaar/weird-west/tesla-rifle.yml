name: {es: Rifle Tesla (voltaico), en: Tesla Rifle (Voltaic)}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: none
  soak: none
  soak_note: {es: contra metal, en: against metal}
price: {points: 0, keys: 2}
notes:
  es: >-
    Tiene Abs: Total, salvo contra quienes lleven metal: esos no absorben, y la descarga pasa de uno
    a otro.
  en: >-
    It has Soak: Full except against those carrying metal: they get no soak, and the bolt passes
    from one to the next.
