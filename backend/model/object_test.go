package model_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/model"
)

func TestAnObjectIsAskedForAboutAPicture(t *testing.T) {
	client, requests := answering(t, 200, finishing("stop", `{"content":"<think>{</think>好的 {\"a\":{}} 完"}`))
	got, err := client.Object(t.Context(), []model.Message{{Role: model.User, Content: "json", Pictures: [][]byte{[]byte("jpg")}}})
	if err != nil || got.Content != `{"a":{}}` {
		t.Errorf("got %+v, %v", got, err)
	}
	wantJSON(t, <-requests, `{"model":"talker","enable_thinking":false,"response_format":{"type":"json_object"},"messages":[{"role":"user",
		"content":[{"type":"text","text":"json"},{"type":"image_url","image_url":{"url":"data:image/jpeg;base64,anBn"}}]}]}`)
}

func TestAModelWithoutJSONModeIsAskedPlainly(t *testing.T) {
	client, requests := answering(t, 400, `{"error":{"message":"This response_format type is unavailable now"}}`)
	if _, err := client.Object(t.Context(), question); err == nil || len(requests) != 2 {
		t.Fatalf("got %v after %d requests", err, len(requests))
	}
	<-requests
	wantJSON(t, <-requests, `{"model":"talker","enable_thinking":false,"messages":[{"role":"user","content":"P-12 到哪一步了"}]}`)
}
