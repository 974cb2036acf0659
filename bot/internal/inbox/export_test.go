package inbox

import "context"

// Skip does what the queue does with a worker that keeps killing the server.
func (in *Inbox) Skip(ctx context.Context, c Conversation, worker string) error {
	return in.skip(ctx, converseJob{Conversation: c, Worker: worker})
}
