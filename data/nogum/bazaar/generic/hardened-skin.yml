name: {es: Piel endurecida, en: Hardened skin}
group: defences
category: artefact
effects:
  - kind: bonus
    amount: 1
    for: {es: Defender, en: Defending}
protection:
  dodge_bonus: 1
  soak_bonus: 1
price: {points: 1, keys: 0}
notes:
  es: >-
    Da un +1 a defender que no puedes perder. Cuesta {=cost +1 enhanced} (Potenciado) si quieres que
    sea infalible. Vale como poder o como artefacto.
  en: >-
    It gives a +1 to defend that you cannot lose. It costs {=cost +1 enhanced} (Enhanced) if you
    want it infallible. It can be a power or an artefact.
