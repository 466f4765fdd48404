# Other spellings of a case file's fields.
field.attributes: {es: Atributos, en: Attributes}
field.talents: {es: Talentos, en: Talents}
field.specialities: {es: Especialidades, en: Specialties}
field.development: {es: Desarrollo, en: Development}
field.perks: {es: Ventajas, en: Perks}
