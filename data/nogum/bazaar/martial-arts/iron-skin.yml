name: {es: Piel de hierro, en: Iron Skin}
group: techniques
category: defence
effects:
  - kind: bonus
    amount: 2
    for: {es: Absorción fija, en: Fixed soak}
protection:
  fixed_soak: 2
price: {points: 2, keys: 0}
notes:
  es: Tu cuerpo protege igual que unas placas y te quita hasta 2 de daño.
  en: Your body protects you as plate would, taking off up to 2 damage.
