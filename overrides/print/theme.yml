colours:
  ink: "#1d2029"
  primary: "#1f4fa3"
  accent: "#c8322b"
fonts:
  body: Source Serif 4
  detail: Source Sans 3
  heading: Bricolage Grotesque
games:
  nova:
    colours: {primary: "#45288c", accent: "#b8480f"}
  nemesis:
    colours: {primary: "#5e1620", accent: "#b3201f"}
