name: {es: Sancha, en: Sancha}
concept:
  es: Una bruja de aldea a la que todos acuden y nadie saluda.
  en: A hedge witch whom everyone consults and nobody greets.
order: 23
card: first-gear
zoom: tactical
arcane_at_table: true
skills:
  [gift, projection, protection, erudition, occultism, artifice, biotech, wits, dexterity,
   influence]
signatures:
  - {discipline: occultism, name: {es: Leyendas del valle, en: Legends of the valley}}
keys:
  - {discipline: divination}
blank_keys: 1
spells:
  - name: {es: Mal de ortigas, en: Nettle curse}
    note:
      es: Señalas a alguien que veas y le arde la piel. Ataca con Proyección.
      en: Point at someone you can see, and their skin burns. Attack with Projection.
    attack: {damage: 2, dodge: partial, soak: max-1}
  - name: {es: Ensalmo, en: Mending charm}
    note:
      es: >-
        Estando a salvo, tira Protección para curar una consecuencia física, tuya o ajena: la
        moderada desaparece y la grave pasa a moderada. Un intento por consecuencia.
      en: >-
        Once safe, roll Protection to heal anyone’s physical consequence, yours included: a moderate
        one goes, and a severe one becomes moderate. One try for each consequence.
  - name: {es: Fuego fatuo, en: Will-o’-the-wisp}
    note:
      es: >-
        Sin tirar, enciendes una luz fría que alumbra como un farol y flota adonde le mandes, a la
        vista.
      en: >-
        With no roll, you kindle a cold light, bright as a lantern, that floats where you bid it
        within sight.
notes:
  - es: >-
      Tus ortigas hacen daño aunque el blanco se defienda, pero aguantas poco: quédate detrás y
      esquiva. Con tu Llave en Adivinación notas la magia corriente sin tirar.
    en: >-
      Your nettles hurt even if the target defends, but you are frail, so keep back and dodge. With
      your Key in Divination you sense ordinary magic with no roll.
