name: {es: Interrogadora jubilada, en: Retired interrogator}
motive:
  es: Cerrar el único caso en el que nadie confesó.
  en: To close the only case in which nobody confessed.
sphere: mental
own_weapon:
  name: {es: "La misma pregunta, otra vez", en: "The same question, again"}
  attack: {damage: 1, bar: mental, dodge: hard, soak: will}
notes:
  es: >-
    Os invita a merendar por separado y le cuenta a cada uno lo que se le ha escapado al anterior.
    Nunca levanta la voz. Se retira si le demuestras que se equivocó de sospechoso.
  en: >-
    Has you to tea one at a time, and tells each guest what the last let slip. She never raises her
    voice. Prove that she had the wrong suspect and she withdraws.
