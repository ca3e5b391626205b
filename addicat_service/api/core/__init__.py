"""The API's conventions, on which every resource builds."""
