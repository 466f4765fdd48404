name: {es: Pulpos antediluvianos, en: Antediluvian Octopuses}
order: 3
summary:
  es: Lo poco que un investigador tiene a mano frente al horror cósmico.
  en: What little an investigator can bring against cosmic horror.
groups:
  - {id: improvised, name: {es: Armas improvisadas, en: Improvised weapons}}
  - {id: dirty-magic, name: {es: Artefactos y magia sucia, en: Artefacts and dirty magic}}
  - {id: survival, name: {es: Equipo de supervivencia, en: Survival gear}}
