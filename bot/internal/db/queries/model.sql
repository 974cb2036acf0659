-- name: SpendModelCall :execrows
INSERT INTO model_calls (day, calls) VALUES (@day, 1)
ON CONFLICT (day) DO UPDATE SET calls = model_calls.calls + 1 WHERE model_calls.calls < CAST(@budget AS BIGINT);
