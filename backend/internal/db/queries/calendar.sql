-- name: CalendarDays :many
SELECT * FROM calendar_days ORDER BY day;

-- name: AddCalendarDay :exec
INSERT INTO calendar_days (day, working) VALUES ($1, $2);

-- name: DeleteCalendarDays :exec
DELETE FROM calendar_days WHERE day >= @first_day AND day <= @last_day;
