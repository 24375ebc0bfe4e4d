# The extra "table". Its colours and contrast pairs are the picker's, unless a theme sets some here.
styles: [base, table, table-cards]
scripts: [table]
