name: {es: Técnico de garantías, en: Warranty technician}
motive:
  es: Retirar un lote de implantes defectuosos antes de que se sepa.
  en: To recall a batch of faulty implants before the story breaks.
sphere: technical
setting: neon-city
weapon: taser
notes:
  es: >-
    Bloquea el ascensor, apaga las cámaras y se presenta con cita previa. Solo ataca a quien lleve
    implantes. Él también tiene uno de ese lote, y no se ha atrevido a declararlo.
  en: >-
    Stops the lift, kills the cameras and turns up by appointment. He attacks only those with
    implants. He has one from the same batch himself, and has not dared report it.
