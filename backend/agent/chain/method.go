package chain

import (
	"context"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/agent/chain/internal/node"
)

// method is a JSON-RPC method that changes nothing.
type method struct {
	takesAddress bool
	// describe puts its result into words.
	describe func(o observation) string
}

// methods are all that a task may ask of the node.
var methods = map[string]method{
	"eth_getBalance": {true, func(o observation) string {
		return fmt.Sprintf("地址 %s 的余额为 %s %s（%s wei）", o.address, decimal(o.number(), 18), o.coin(), o.number())
	}},
	"eth_getTransactionCount": {true, func(o observation) string {
		return fmt.Sprintf("地址 %s 已发出 %s 笔交易", o.address, o.number())
	}},
	"eth_getCode": {true, func(o observation) string {
		if o.value == "0x" {
			return fmt.Sprintf("地址 %s 上没有合约代码", o.address)
		}
		return fmt.Sprintf("地址 %s 上有 %d 字节的合约代码", o.address, len(o.value[2:])/2)
	}},
	"eth_gasPrice": {false, func(o observation) string {
		return fmt.Sprintf("当前 gas 价格为 %s gwei（%s wei）", decimal(o.number(), 9), o.number())
	}},
	"eth_blockNumber": {false, func(o observation) string { return fmt.Sprintf("最新区块高度为 %s", o.number()) }},
	"eth_chainId":     {false, func(o observation) string { return fmt.Sprintf("链 ID 为 %s", o.number()) }},
}

func methodNames() string { return strings.Join(slices.Sorted(maps.Keys(methods)), "、") }

// observation is what the node said, in its own hexadecimal.
type observation struct{ method, address, chainID, block, value string }

// observe asks about an address at the very block that it reports, however fast the chain grows.
func observe(ctx context.Context, client *node.Client, name, address string) (o observation, failure *node.Error) {
	o = observation{method: name, address: address}
	o.chainID, failure = client.Call(ctx, "eth_chainId")
	if failure != nil {
		return o, failure
	}
	o.block, failure = client.Call(ctx, "eth_blockNumber")
	if failure != nil {
		return o, failure
	}
	switch {
	case name == "eth_blockNumber":
		o.value = o.block
	case methods[name].takesAddress:
		o.value, failure = client.Call(ctx, name, address, o.block)
	default:
		o.value, failure = client.Call(ctx, name)
	}
	// Only code can be empty. An empty balance is a broken node, and must not be read as zero.
	if failure == nil && (o.chainID == "0x" || o.block == "0x" || o.value == "0x" && name != "eth_getCode") {
		failure = &node.Error{Message: name + " 失败：节点返回了空值。请稍后再试。", Temporary: true}
	}
	return o, failure
}

// reading is the observation as a sentence, with every digit.
func (o observation) reading() string {
	return fmt.Sprintf("%s。数据来自链 %s 的区块 %s。", methods[o.method].describe(o), quantity(o.chainID), quantity(o.block))
}

func (o observation) number() *big.Int { return quantity(o.value) }

// coin names the chain's own currency, which is ether only on some chains.
func (o observation) coin() string {
	switch quantity(o.chainID).String() {
	case "1", "11155111", "10", "8453", "42161", "1337", "31337": // Ethereum, Sepolia, OP, Base, Arbitrum One and development nodes.
		return "ETH"
	}
	return "个原生币"
}

// quantity reads a number that the client has found to be hexadecimal.
func quantity(hex string) *big.Int {
	n, _ := new(big.Int).SetString(hex[2:], 16)
	return n
}

// decimal writes n / 10^places exactly.
func decimal(n *big.Int, places int) string {
	digits := fmt.Sprintf("%0*d", places+1, n)
	point := len(digits) - places
	return strings.TrimSuffix(digits[:point]+"."+strings.TrimRight(digits[point:], "0"), ".")
}
