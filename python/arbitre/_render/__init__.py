"""Text, pictures, pages, spreadsheets and handouts. It runs no code of a learner."""
