path: ./
template: picker.html
styles: [base, layout, reel, filters, cards]
scripts: [catch-up, picker, install]
# Each is a folder in features/, and ships only where the list has a use for it.
essentials: [long-list, app-menu, two-questions, not-today, daily, may-fit, on-loan, new-games, on-shelf, with-expansion, video-link]
parts: [early, resume, bare, dots, logo, suggest, kinds, tags, weight, best, sort, details, top, here, at-table, three, history, present, present-rules]
background: page
contrast:
  - {fore: text, back: card, use: text}
  - {fore: text, back: well, use: text}
  - {fore: muted, back: card, use: text}
  - {fore: muted, back: well, use: text}
  - {fore: on-accent, back: accent, use: text}
  - {fore: accent, back: page, use: control}
  - {fore: edge, back: card, use: control}
  - {fore: focus, back: page, use: control}
  - {fore: focus, back: card, use: control}
