meanings:
  F: {es: Terrible, en: Terrible}
  E: {es: Malo, en: Bad}
  D: {es: Pobre, en: Poor}
  C: {es: Normal, en: Ordinary}
  B: {es: Bueno, en: Good}
  A: {es: Excelente, en: Excellent}
  S: {es: Sobrenatural, en: Supernatural}
  SS: {es: Fantástico, en: Fantastic}
  SSS: {es: Increíble, en: Incredible}
  X: {es: Semidivino, en: Half-divine}
  XX: {es: Divino, en: Divine}
  XXX: {es: Universal, en: Universal}
tables:
  physique:
    gives:
      #               F   E  D  C  B  A   S  SS SSS   X  XX XXX
      melee-damage: [-2, -1, 0, 1, 2, 3,  4,  5,  7,  9, 11, 13]
      vitality:     [-2, -1, 0, 2, 4, 6,  8, 10, 12, 14, 16, 18]
    load:
      F: {es: "2,5 % de tu peso", en: 2.5 % of your weight}
      E: {es: 5 % de tu peso, en: 5 % of your weight}
      D: {es: 10 % de tu peso, en: 10 % of your weight}
      C: {es: 25 % de tu peso, en: 25 % of your weight}
      B: {es: 50 % de tu peso, en: 50 % of your weight}
      A: {es: Tu peso, en: Your weight}
      S: {es: Tu peso × 2, en: Your weight × 2}
      SS: {es: Tu peso × 4, en: Your weight × 4}
      SSS: {es: Tu peso × 8, en: Your weight × 8}
      X: {es: Tu peso × 32, en: Your weight × 32}
      XX: {es: Mucho, en: A great deal}
      XXX: {es: Sin límite, en: No limit}
  dexterity:
    gives:
      vitality:     [-2, -1, 0, 1, 2, 3,  4,  5,  6,  7,  8,  9]
      energy:       [-2, -1, 0, 1, 2, 3,  4,  5,  6,  7,  8,  9]
  agility:
    gives:
      vitality:     [-2, -1, 0, 1, 2, 3,  4,  5,  6,  7,  8,  9]
      defence:      [-2, -1, 0, 1, 2, 3,  4,  5,  6,  7,  8,  9]
  mind:
    gives:
      energy:       [ 0,  1, 2, 3, 6, 9, 13, 17, 21, 25, 29, 33]
  constitution:
    gives:
      vitality:     [-6, -3, 0, 3, 6, 9, 12, 15, 18, 21, 24, 27]
      defence:      [-2, -1, 0, 0, 1, 1,  2,  2,  3,  3,  4,  4]
  will:
    gives:
      damage:       [-2, -1, 0, 1, 1, 2,  2,  3,  3,  4,  5,  6]
      energy:       [-5, -3, 0, 1, 3, 5,  7,  9, 11, 13, 15, 17]
