nogum.skills.sphere: {es: Ámbito, en: Sphere}
nogum.skills.domain: {es: Dominio, en: Domain}
nogum.skills.discipline: {es: Disciplina, en: Discipline}
nogum.skills.disciplines: {es: Disciplinas, en: Disciplines}
nogum.skills.signature: {es: Firma, en: Signature}
nogum.skills.covers: {es: Para qué sirve, en: What it is for}
nogum.skills.column: {es: "{sphere} · {domain}. {covers}", en: "{sphere} · {domain}. {covers}"}
nogum.skills.column.bare: {es: "{sphere} · {domain}", en: "{sphere} · {domain}"}
nogum.skills.thousands: {es: ".", en: ","}
finding.signature-listed-twice:
  es: "La Firma «{name}» ya figura en {discipline}."
  en: "The Signature “{name}” is already listed under {discipline}."
finding.signature-listed-twice.fix:
  es: Quita una de las dos o dale otro nombre en cada idioma.
  en: Remove one of the two, or give it another name in each language.
