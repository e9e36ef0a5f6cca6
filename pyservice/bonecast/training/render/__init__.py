"""Pictures of avatars in known poses."""
