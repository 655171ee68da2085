edit-too-many = That is too many. The limit is { $limit }.
