package feishu

// IsTransient reports whether Feishu may take the same call later.
func IsTransient(err error) bool {
	fault := FaultOf(err)
	return fault == Transient || fault == RateLimited
}
