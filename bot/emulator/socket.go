package emulator

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"

	"github.com/gorilla/websocket"
	"github.com/larksuite/oapi-sdk-go/v3/ws"
)

const serviceID = 1

// A socket is one long connection from the bot.
type socket struct {
	conn    *websocket.Conn
	closed  chan struct{}
	writing sync.Mutex
	acks    sync.Map // chan []byte, by the id of the frame that awaits one
}

// Connected waits until the bot can be reached, by long connection or webhook.
func (e *Emulator) Connected(ctx context.Context) error {
	if err := e.await(ctx, e.connected); err != nil {
		return fmt.Errorf("waiting for the bot to connect: %w", err)
	}
	return nil
}

// dropConnections cuts every long connection.
func (e *Emulator) dropConnections() {
	e.change(func() {
		for _, s := range e.sockets {
			_ = s.conn.Close()
		}
		e.sockets = nil
	})
}

// socketEndpoint hands out an address that is good for one connection.
func (e *Emulator) socketEndpoint(r *http.Request) (any, error) {
	var app ws.BootstrapRequest
	if err := decode(r, &app); err != nil {
		return nil, err
	}
	if !e.isApp(app.AppID, app.AppSecret) {
		return nil, refusal{http.StatusOK, 1000040345, "app_id or app_secret is invalid"}
	}
	if code := e.faults.refuseSocket; code != 0 {
		e.faults.refuseSocket = 0
		return nil, refusal{http.StatusOK, code, "the connection is refused"}
	}
	ticket := newID("")
	e.tickets[ticket] = true
	return success(object{
		"URL":          fmt.Sprintf("ws://%s/ws/v2?device_id=1&service_id=%d&ticket=%s", r.Host, serviceID, ticket),
		"ClientConfig": object{"ReconnectCount": -1, "ReconnectInterval": 1, "ReconnectNonce": 0, "PingInterval": 120},
	}), nil
}

func (e *Emulator) acceptSocket(w http.ResponseWriter, r *http.Request) {
	ticket, valid := r.URL.Query().Get("ticket"), false
	e.change(func() {
		valid = e.tickets[ticket]
		delete(e.tickets, ticket)
	})
	if !valid {
		w.Header().Set("Handshake-Status", "403")
		w.Header().Set("Handshake-Msg", "unknown or used ticket")
		w.WriteHeader(http.StatusForbidden)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	defer conn.Close()
	conn.SetReadLimit(maxJSONBytes)
	s := &socket{conn: conn, closed: make(chan struct{})}
	e.change(func() {
		if valid = e.life.Err() == nil && !e.faults.down; valid {
			e.sockets = append(e.sockets, s)
		}
	})
	if valid {
		s.receive()
		e.change(func() { e.sockets = slices.DeleteFunc(e.sockets, func(other *socket) bool { return other == s }) })
	}
}

// anySocket picks at random, as Feishu does.
func (e *Emulator) anySocket() *socket {
	if len(e.sockets) == 0 {
		return nil
	}
	return e.sockets[rand.N(len(e.sockets))]
}

func (s *socket) receive() {
	defer close(s.closed)
	for {
		var frame ws.Frame
		if _, data, err := s.conn.ReadMessage(); err != nil || frame.Unmarshal(data) != nil {
			return
		}
		headers := ws.Headers(frame.Headers)
		if headers.GetString("type") == "ping" {
			if s.write(ws.FrameTypeControl, ws.Headers{{Key: "type", Value: "pong"}}, nil) != nil {
				return
			}
		} else if waiting, ok := s.acks.LoadAndDelete(headers.GetString("message_id")); ok {
			waiting.(chan []byte) <- frame.Payload
		}
	}
}

// send delivers one event and returns the data of its acknowledgement.
func (s *socket) send(ctx context.Context, payload []byte) ([]byte, error) {
	id, acked := newID(""), make(chan []byte, 1)
	s.acks.Store(id, acked)
	defer s.acks.Delete(id)
	headers := ws.Headers{
		{Key: "type", Value: "event"}, {Key: "message_id", Value: id}, {Key: "trace_id", Value: id},
		{Key: "sum", Value: "1"}, {Key: "seq", Value: "0"},
	}
	if err := s.write(ws.FrameTypeData, headers, payload); err != nil {
		return nil, fmt.Errorf("%w：%w", errNotConnected, err)
	}
	select {
	case data := <-acked:
		var ack ws.Response
		if json.Unmarshal(data, &ack) != nil || ack.StatusCode != http.StatusOK {
			return nil, errNotAccepted
		}
		return ack.Data, nil
	case <-s.closed:
		return nil, errNotConnected
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *socket) write(method ws.FrameType, headers ws.Headers, payload []byte) error {
	data, err := (&ws.Frame{Service: serviceID, Method: int32(method), Headers: headers, Payload: payload}).Marshal()
	if err != nil {
		return err
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.conn.WriteMessage(websocket.BinaryMessage, data)
}
