name: {es: Matón, en: Thug}
motive:
  es: Cobrar el encargo y volver a casa con todos los dientes.
  en: To be paid for the job and go home with a full set of teeth.
sphere: physical
own_weapon:
  name: {es: Porra, en: Cudgel}
  attack: {damage: 1}
notes:
  es: Va a por quien parezca más débil, y se lo piensa mejor en cuanto cae su jefe.
  en: Goes for whoever looks weakest, and thinks better of it as soon as the boss is down.
