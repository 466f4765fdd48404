name: {es: Horror Gótico, en: Gothic Horror}
order: 7
summary:
  es: Los dones de los vampiros y las armas de quienes los cazan.
  en: The gifts of vampires, and the weapons of those who hunt them.
groups:
  - {id: blood-powers, name: {es: Poderes de sangre, en: Blood powers}}
  - {id: weapons, name: {es: Armas de cazadores y monstruos, en: Weapons of hunters and monsters}}
  - {id: resources, name: {es: Artefactos y recursos, en: Artefacts and resources}}
