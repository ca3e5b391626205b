"""Games before they start: seats, invitations, public matching and rematches."""
