"""What every layer needs: errors, records, files and databases."""
